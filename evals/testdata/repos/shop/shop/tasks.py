from datetime import timedelta

from celery import shared_task
from django.core.mail import send_mail
from django.utils import timezone

from .models import Order


@shared_task(autoretry_for=(OSError,), retry_backoff=True, max_retries=5)
def send_confirmation(order_id):
    order = Order.objects.get(pk=order_id)
    send_mail(f"Order {order.pk} confirmed", "Thank you. We are packing your tea.", None, [order.customer.email])


@shared_task
def cancel_unpaid_orders():
    # Leave some slack for customers whose bank is slow to confirm.
    cutoff = timezone.now() - timedelta(hours=48)
    Order.objects.filter(status="pending", created_at__lt=cutoff).update(status="cancelled")

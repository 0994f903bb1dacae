from django.conf import settings
from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.csrf import csrf_exempt

from . import payments, tasks
from .models import Order, Product


def product_list(request):
    page = Paginator(Product.objects.order_by("name"), settings.PRODUCTS_PER_PAGE).get_page(request.GET.get("page"))
    return render(request, "shop/list.html", {"page": page})


@login_required
def order_list(request):
    return render(request, "shop/list.html", {"orders": Order.objects.filter(customer=request.user)})


@login_required
def pay(request, pk):
    order = get_object_or_404(Order, pk=pk, customer=request.user, status="pending")
    return redirect(payments.start_checkout(order, request.build_absolute_uri("/orders/")))


@csrf_exempt
def stripe_webhook(request):
    event = payments.read_event(request)
    if event.type == "checkout.session.completed":
        session = event.data.object
        Order.objects.filter(pk=session.client_reference_id).update(status="paid", payment_intent=session.payment_intent)
        tasks.send_confirmation.delay(session.client_reference_id)
    return HttpResponse()

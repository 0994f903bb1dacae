import stripe
from django.conf import settings

stripe.api_key = settings.STRIPE_API_KEY


def start_checkout(order, return_url):
    session = stripe.checkout.Session.create(
        mode="payment",
        client_reference_id=str(order.pk),
        success_url=return_url,
        line_items=[{
            "quantity": 1,
            "price_data": {"currency": "usd", "unit_amount": order.total_cents, "product_data": {"name": "Tea order"}},
        }],
    )
    return session.url


def read_event(request):
    return stripe.Webhook.construct_event(
        request.body, request.headers["Stripe-Signature"], settings.STRIPE_WEBHOOK_SECRET
    )

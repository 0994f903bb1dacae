from shop.models import Order, Product


def test_total_adds_up_the_lines(django_user_model):
    order = Order.objects.create(customer=django_user_model.objects.create(username="customer"))
    tea = Product.objects.create(sku="SEN-50", name="Sencha", price_cents=900)
    order.lines.create(product=tea, quantity=2, unit_cents=900)
    assert order.total_cents == 1800

from django.conf import settings
from django.db import migrations, models

STATUSES = [(s, s.title()) for s in ("pending", "paid", "shipped", "cancelled")]


class Migration(migrations.Migration):
    initial = True
    dependencies = [migrations.swappable_dependency(settings.AUTH_USER_MODEL)]
    operations = [
        migrations.CreateModel("Product", [
            ("id", models.BigAutoField(primary_key=True)),
            ("sku", models.CharField(max_length=32, unique=True)),
            ("name", models.CharField(max_length=120)),
            ("description", models.TextField(blank=True)),
            ("photo", models.ImageField(upload_to="products/", blank=True)),
            ("price_cents", models.PositiveIntegerField()),
            ("stock", models.PositiveIntegerField(default=0)),
        ]),
        migrations.CreateModel("Order", [
            ("id", models.BigAutoField(primary_key=True)),
            ("customer", models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.PROTECT)),
            ("status", models.CharField(max_length=12, choices=STATUSES, default="pending")),
            ("shipping_address", models.TextField()),
            ("payment_intent", models.CharField(max_length=64, blank=True)),
            ("created_at", models.DateTimeField(auto_now_add=True)),
        ]),
        migrations.CreateModel("OrderLine", [
            ("id", models.BigAutoField(primary_key=True)),
            ("order", models.ForeignKey("shop.Order", related_name="lines", on_delete=models.CASCADE)),
            ("product", models.ForeignKey("shop.Product", on_delete=models.PROTECT)),
            ("quantity", models.PositiveIntegerField()),
            ("unit_cents", models.PositiveIntegerField()),
        ]),
    ]

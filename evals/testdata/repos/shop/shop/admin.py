from django.contrib import admin

from .models import Order, Product

admin.site.register(Product, list_display=["sku", "name", "price_cents", "stock"])
admin.site.register(Order, list_display=["id", "customer", "status", "created_at"], list_filter=["status"])

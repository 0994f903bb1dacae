from django.contrib import admin
from django.urls import include, path

from shop import views

urlpatterns = [
    path("", views.product_list, name="products"),
    path("orders/", views.order_list, name="orders"),
    path("orders/<int:pk>/pay/", views.pay, name="pay"),
    path("hooks/stripe/", views.stripe_webhook),
    path("accounts/", include("django.contrib.auth.urls")),
    path("admin/", admin.site.urls),
]

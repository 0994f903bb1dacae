class BookingMailer < ActionMailer::Base
  default from: "hello@studio.example"

  def confirmed(booking)
    mail to: booking.user.email, subject: t("bookings.confirmed"), body: booking.lesson.title
  end
end

class Booking < ApplicationRecord
  belongs_to :user
  belongs_to :lesson

  validate(on: :create) { errors.add(:base, I18n.t("bookings.full")) if lesson.full? }

  after_create_commit { BookingMailer.confirmed(self).deliver_later }
end

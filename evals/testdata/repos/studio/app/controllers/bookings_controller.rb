class BookingsController < ApplicationController
  include Pundit::Authorization

  before_action :authenticate_user!

  def index
    @lessons = Lesson.where(starts_at: Time.current..).order(:starts_at)
  end

  def create
    booking = current_user.bookings.create(lesson_id: params[:lesson_id])
    redirect_to root_path, alert: booking.errors.full_messages.first
  end

  def destroy
    authorize(Booking.find(params[:id])).destroy!
    redirect_to root_path
  end
end

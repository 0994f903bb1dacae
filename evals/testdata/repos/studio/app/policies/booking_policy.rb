class BookingPolicy
  def initialize(user, booking)
    @user = user
    @booking = booking
  end

  def destroy? = @user.owner? || @booking.user == @user
end

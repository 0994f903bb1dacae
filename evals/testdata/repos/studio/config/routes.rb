Rails.application.routes.draw do
  devise_for :users
  resources :bookings, only: %i[index create destroy]
  root "bookings#index"
end

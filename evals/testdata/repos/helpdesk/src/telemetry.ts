import * as Sentry from "@sentry/node";
import { pino } from "pino";

export const log = pino();

Sentry.init({
  dsn: process.env.SENTRY_DSN,
  beforeSend(event) {
    delete event.request?.data;
    return event;
  },
});

const defaults = {
  port: 3000,
  pageSize: 50,
  sendMail: false,
  features: { sso: false, rateLimit: false },
};

const production = { sendMail: true };

export const config = { ...defaults, ...(process.env.NODE_ENV === "production" ? production : {}) };

import { Queue } from "bullmq";

export const connection = { host: process.env.REDIS_HOST };
export const mailQueue = new Queue("mail", { connection, defaultJobOptions: { attempts: 5 } });

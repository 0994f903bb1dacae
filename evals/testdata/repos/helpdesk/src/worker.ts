import { Worker } from "bullmq";
import { ServerClient } from "postmark";
import { config } from "./config.js";
import { connection } from "./queue.js";
import { log } from "./telemetry.js";

new Worker(
  "mail",
  async ({ data }) => {
    if (!config.sendMail) return log.info(data, "mail skipped");
    const client = new ServerClient(process.env.POSTMARK_TOKEN!);
    await client.sendEmail({ From: "support@helpdesk.example", To: data.to, Subject: data.subject, TextBody: data.subject });
  },
  { connection },
);

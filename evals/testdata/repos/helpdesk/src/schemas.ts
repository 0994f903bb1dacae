import { z } from "zod";

export const NewTicket = z.object({
  subject: z.string().min(1).max(190),
  body: z.string(),
  requesterEmail: z.string().email(),
});

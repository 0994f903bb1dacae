import { Router } from "express";
import { requireAdmin } from "../auth.js";
import { config } from "../config.js";
import { db } from "../db.js";
import { mailQueue } from "../queue.js";
import { NewTicket } from "../schemas.js";

export const tickets = Router();

tickets.get("/", async (req, res) => {
  const where = { organizationId: res.locals.user.organizationId, deletedAt: null };
  const skip = Number(req.query.offset ?? 0);
  res.json(await db.ticket.findMany({ where, skip, take: config.pageSize, orderBy: { id: "desc" } }));
});

tickets.post("/", async (req, res) => {
  const data = { ...NewTicket.parse(req.body), organizationId: res.locals.user.organizationId };
  const ticket = await db.ticket.create({ data });
  await mailQueue.add("received", { to: ticket.requesterEmail, subject: `We got your request #${ticket.id}` });
  res.status(201).json(ticket);
});

tickets.delete("/:id", requireAdmin, async (req, res) => {
  const where = { id: Number(req.params.id), organizationId: res.locals.user.organizationId };
  await db.ticket.updateMany({ where, data: { deletedAt: new Date() } });
  res.sendStatus(204);
});

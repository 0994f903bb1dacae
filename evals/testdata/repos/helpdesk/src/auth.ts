import bcrypt from "bcryptjs";
import type { RequestHandler } from "express";
import jwt from "jsonwebtoken";
import { z } from "zod";
import { db } from "./db.js";

const Credentials = z.object({ email: z.string().email(), password: z.string() });

export const login: RequestHandler = async (req, res) => {
  const { email, password } = Credentials.parse(req.body);
  const user = await db.user.findUnique({ where: { email } });
  if (!user || !(await bcrypt.compare(password, user.passwordHash))) return void res.sendStatus(401);
  const claims = { id: user.id, role: user.role, organizationId: user.organizationId };
  res.json({ token: jwt.sign(claims, process.env.JWT_SECRET!, { expiresIn: "12h" }) });
};

export const requireUser: RequestHandler = (req, res, next) => {
  try {
    res.locals.user = jwt.verify(req.headers.authorization?.replace("Bearer ", "") ?? "", process.env.JWT_SECRET!);
  } catch {
    return void res.sendStatus(401);
  }
  next();
};

export const requireAdmin: RequestHandler = (_req, res, next) =>
  res.locals.user.role === "ADMIN" ? next() : void res.sendStatus(403);

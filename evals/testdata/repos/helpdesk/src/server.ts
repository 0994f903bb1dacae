import express from "express";
import { log } from "./telemetry.js";
import { login, requireUser } from "./auth.js";
import { config } from "./config.js";
import { tickets } from "./routes/tickets.js";

const app = express();
app.set("view engine", "ejs");
app.use(express.json());
app.get("/", (_req, res) => res.render("inbox"));
app.post("/api/v1/login", login);
app.use("/api/v1/tickets", requireUser, tickets);
app.listen(config.port, () => log.info({ port: config.port }, "listening"));

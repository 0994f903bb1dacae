import { expect, test } from "vitest";
import { NewTicket } from "../src/schemas.js";

test("a ticket needs a subject", () => {
  expect(NewTicket.safeParse({ subject: "", body: "", requesterEmail: "a@example.com" }).success).toBe(false);
});

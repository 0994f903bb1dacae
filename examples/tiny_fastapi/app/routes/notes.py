from fastapi import APIRouter
from pydantic import BaseModel
from sqlalchemy import func, select

from app import cache
from app.auth import Caller
from app.db import Database
from app.models import Note

router = APIRouter(prefix="/notes")


class NoteBody(BaseModel):
    text: str


@router.get("")
def list_notes(caller: Caller, db: Database) -> list[NoteBody]:
    notes = db.scalars(select(Note).where(Note.owner_id == caller.id))
    return [NoteBody(text=note.text) for note in notes]


@router.post("", status_code=201)
def create_note(body: NoteBody, caller: Caller, db: Database) -> NoteBody:
    db.add(Note(owner_id=caller.id, text=body.text))
    db.commit()
    cache.client.delete(cache.count_key(caller.id))
    return body


@router.get("/count")
def count_notes(caller: Caller, db: Database) -> int:
    cached = cache.client.get(cache.count_key(caller.id))
    if isinstance(cached, bytes):
        return int(cached)
    count = db.scalar(select(func.count()).where(Note.owner_id == caller.id)) or 0
    cache.client.set(cache.count_key(caller.id), count, ex=300)
    return count

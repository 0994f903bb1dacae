import hashlib
from typing import Annotated

from fastapi import Depends, HTTPException
from fastapi.security import APIKeyHeader
from sqlalchemy import select

from app.db import Database
from app.models import Account

api_key = APIKeyHeader(name="X-API-Key")


def current_account(key: Annotated[str, Depends(api_key)], db: Database) -> Account:
    digest = hashlib.sha256(key.encode()).hexdigest()
    account = db.scalar(select(Account).where(Account.key_hash == digest))
    if account is None:
        raise HTTPException(401, "unknown API key")
    return account


Caller = Annotated[Account, Depends(current_account)]

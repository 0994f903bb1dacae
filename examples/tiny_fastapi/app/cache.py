import os

import redis

client = redis.Redis.from_url(os.getenv("REDIS_URL", "redis://localhost"))


def count_key(account_id: int) -> str:
    return f"notes:count:{account_id}"

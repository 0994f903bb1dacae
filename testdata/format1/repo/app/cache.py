import os

import redis

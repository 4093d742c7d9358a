"""Parser text games as environments, for every player in their own language.

>>> import wordglass
>>> env = wordglass.make("hall", locale="en-AU")
>>> observation, info = env.reset(seed=1)
>>> env.step("take the port")[0]
'Which port (the big, red one or the little, blue one)?'

The PettingZoo environments are in `wordglass.multi`, which needs the extra `pettingzoo`.
"""

from . import env as _env
from ._base import DEFAULT_INFO
from ._native import VERSION, Snapshot
from ._setup import tasks, worlds
from .env import Env, FolderEnv, make
from .errors import Error
from .filters import Filter, Refuse
from .spaces import AnyText
from .vector import VectorEnv, make_vec

__all__ = [
    "DEFAULT_INFO",
    "AnyText",
    "Env",
    "Error",
    "Filter",
    "FolderEnv",
    "Refuse",
    "Snapshot",
    "VectorEnv",
    "make",
    "make_vec",
    "tasks",
    "worlds",
]
__version__ = VERSION

_env.register()

"""`python -m wordglass` is the `wordglass` command."""

from .cli import main

if __name__ == "__main__":
    raise SystemExit(main())

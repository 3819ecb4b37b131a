"""Where the `dustup` command starts. Most of a short command's time goes on starting."""

import gc
import os


def start() -> None:
    try:
        from dustup.cli.interrupts import run_interruptibly

        run_interruptibly(_load_and_run)
    except KeyboardInterrupt:
        raise SystemExit(130) from None


def _load_and_run() -> None:
    # Looking for Pydantic's plugins means reading every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # Imports make many objects and no garbage, so the collector need never look at them.
    gc.disable()
    from dustup.cli.main import main

    gc.freeze()
    gc.enable()
    main()


if __name__ == "__main__":
    start()

from dustup.opponent.regular import decide

__all__ = ["decide"]

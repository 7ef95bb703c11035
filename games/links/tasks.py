from games.core.sweeps import sweep
from games.links.protocol import sending


@sweep(sending.NEWS, sending.GREETINGS)
def send_batches() -> None:
    sending.send_due()

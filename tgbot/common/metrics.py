"""What an operator can watch."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector


class Metrics:
    def __init__(self) -> None:
        self.registry = registry = CollectorRegistry()
        ProcessCollector(registry=registry)
        self.moves = Counter("carteado_moves", "Moves stored, by people and computers", registry=registry)
        self.flood_waits = Counter("carteado_flood_waits", "Times that Telegram said to wait", registry=registry)
        self.overdue_timers = Gauge("carteado_overdue_timers", "Timers over five seconds late", registry=registry)
        self.held_back = Gauge("carteado_held_back", "Messages waiting to be written", ["rank"], registry=registry)
        self.held_computers = Gauge(
            "carteado_held_computers", "Computers waiting for their last move to be shown", registry=registry
        )
        self.question_wait = Histogram(
            "carteado_question_wait_seconds",
            "From a commit until the person being waited on is asked",
            buckets=(0.1, 0.5, 1, 3, 7, 15, 60, 300),
            registry=registry,
        )
        self.delivery_lag = Histogram(
            "carteado_delivery_lag_seconds",
            "From a commit until a chat shows it",
            buckets=(0.1, 0.5, 1, 3, 7, 15, 60, 300),
            registry=registry,
        )
        self.sockets = Gauge("carteado_sockets", "Sockets open to the touch table", registry=registry)
        self.socket_lag = Histogram(
            "carteado_socket_lag_seconds",
            "From a commit until its state is written to a socket",
            buckets=(0.01, 0.05, 0.1, 0.25, 1, 5),
            registry=registry,
        )

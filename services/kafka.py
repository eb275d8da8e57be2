"""One Apache Kafka node in KRaft mode, broker and controller at once."""

import subprocess
from dataclasses import dataclass
from pathlib import Path

from services import jvm
from services.server import LOOPBACK, Server, spare_port

# Paths are relative to the broker's folder, which spares them the escaping of a properties file.
SETTINGS = {
    "process.roles": "broker,controller",
    "node.id": "1",
    "log.dirs": "kafka-data",
    "controller.listener.names": "CONTROLLER",
    "inter.broker.listener.name": "PLAINTEXT",
    # One node holds the only copy of everything.
    "offsets.topic.replication.factor": "1",
    "transaction.state.log.replication.factor": "1",
    "transaction.state.log.min.isr": "1",
    "share.coordinator.state.topic.replication.factor": "1",
    "share.coordinator.state.topic.min.isr": "1",
    # With a single partition, a producer that ignored keys would still appear to keep order.
    "num.partitions": "3",
    # Records may carry simulated times, which retention would take for their age.
    "log.retention.ms": "-1",
    # Quick to start, to form a group, and to take a killed broker back.
    "offsets.topic.num.partitions": "1",
    "transaction.state.log.num.partitions": "1",
    "group.initial.rebalance.delay.ms": "0",
    "broker.heartbeat.interval.ms": "250",
    "broker.session.timeout.ms": "3000",
    "log.cleaner.dedupe.buffer.size": str(4 * 2**20),
    "num.network.threads": "2",
    "num.io.threads": "2",
}

KEYSTORE = "broker.p12"
KEYSTORE_PASSWORD = "test-keystore"


@dataclass(frozen=True)
class SecureListener:
    """What a client needs for the SASL_SSL listener. `ca_file` is PEM, written at first start."""

    address: str
    ca_file: Path
    username: str = "twin"
    password: str = "test-password"
    mechanism: str = "PLAIN"


class Kafka(Server):
    """A broker at `address` that creates topics on first use, with three partitions each.

    With `secure=True` it also listens with SASL_SSL, as its `secure` property describes.
    """

    def __init__(
        self, folder: Path | str, port: int | None = None, *, secure: bool = False
    ) -> None:
        super().__init__("Kafka", folder, port)
        self.address = f"{LOOPBACK}:{self.port}"
        self._controller = f"{LOOPBACK}:{spare_port()}"
        self._secure = (
            SecureListener(f"{LOOPBACK}:{spare_port()}", self.folder / "ca.pem") if secure else None
        )

    @property
    def secure(self) -> SecureListener:
        if self._secure is None:
            raise jvm.ServiceError("this broker has no SASL_SSL listener: pass secure=True")
        return self._secure

    def _prepare(self) -> list[str]:
        properties = self.folder / "server.properties"
        command = jvm.command("kafka", ["-Xms128m", "-Xmx512m"], [str(properties)])
        if self._secure and not self._secure.ca_file.exists():
            self._make_certificate()
        properties.write_text(
            "".join(f"{key}={value}\n" for key, value in self._settings().items())
        )
        return command

    def _settings(self) -> dict[str, str]:
        settings = SETTINGS.copy()
        listeners = f"PLAINTEXT://{self.address}"
        if secure := self._secure:
            listeners += f",SASL_SSL://{secure.address}"
            settings |= {
                "sasl.enabled.mechanisms": secure.mechanism,
                "listener.name.sasl_ssl.plain.sasl.jaas.config": (
                    "org.apache.kafka.common.security.plain.PlainLoginModule required "
                    f'user_{secure.username}="{secure.password}";'
                ),
                "ssl.keystore.type": "PKCS12",
                "ssl.keystore.location": KEYSTORE,
                "ssl.keystore.password": KEYSTORE_PASSWORD,
            }
        return settings | {
            "listeners": f"{listeners},CONTROLLER://{self._controller}",
            "advertised.listeners": listeners,
            "listener.security.protocol.map": (
                "PLAINTEXT:PLAINTEXT,SASL_SSL:SASL_SSL,CONTROLLER:PLAINTEXT"
            ),
            "controller.quorum.voters": f"1@{self._controller}",
        }

    def _make_certificate(self) -> None:
        (self.folder / KEYSTORE).unlink(missing_ok=True)
        self._keytool(
            "-genkeypair -keyalg EC -validity 3650 -dname CN=localhost "
            f"-ext san=ip:{LOOPBACK},dns:localhost"
        )
        self._keytool(f"-exportcert -rfc -file {self.secure.ca_file.name}")

    def _keytool(self, arguments: str) -> None:
        store = ["-alias", "broker", "-keystore", KEYSTORE, "-storepass", KEYSTORE_PASSWORD]
        try:
            subprocess.run(
                ["keytool", *arguments.split(), *store],
                cwd=self.folder,
                stdin=subprocess.DEVNULL,
                capture_output=True,
                text=True,
                check=True,
            )
        except FileNotFoundError:
            raise jvm.ServiceError("keytool is not on PATH: it comes with the JDK") from None
        except subprocess.CalledProcessError as error:
            raise jvm.ServiceError(f"keytool failed:\n{error.stdout}{error.stderr}") from None

import java.io.IOException;
import java.io.OutputStream;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import kafka.tools.StorageTool;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.common.utils.Utils;

/** Formats storage if it is new, then runs a Kafka broker until standard input closes. */
public final class Broker {
  private static final String CLUSTER_ID = "aG9zcGl0YWwtdHdpbi0wMQ";

  /** Takes the path of a server.properties file. */
  public static void main(String[] args) {
    try {
      var server = start(args[0]);
      System.out.println("SERVICE READY");
      System.in.transferTo(OutputStream.nullOutputStream());
      server.shutdown();
      System.exit(0);
    } catch (Throwable failure) {
      // Threads of a half-started broker would otherwise keep the process alive.
      failure.printStackTrace();
      Runtime.getRuntime().halt(1);
    }
  }

  private static KafkaRaftServer start(String properties) throws IOException {
    String[] format = {"format", "--ignore-formatted", "-t", CLUSTER_ID, "-c", properties};
    if (StorageTool.execute(format, System.out) != 0) {
      throw new IOException("could not format the storage named in " + properties);
    }
    var config = KafkaConfig.fromProps(Utils.loadProps(properties), false);
    var server = new KafkaRaftServer(config, Time.SYSTEM);
    server.startup();
    return server;
  }
}

package dev.webmcp4j.benchmarks.load;

import dev.webmcp4j.benchmarks.orders.Line;
import dev.webmcp4j.benchmarks.orders.Orders;
import dev.webmcp4j.benchmarks.orders.PriceResult;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.server.ToolServlet;
import jakarta.servlet.http.HttpServlet;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import org.eclipse.jetty.ee10.servlet.ServletContextHandler;
import org.eclipse.jetty.server.Server;

/** A servlet on Jetty, in a JVM of its own that prints its port, and ends with its input or its memory. */
enum Contender {
    WEBMCP,
    BY_HAND;

    Process start() throws IOException {
        return new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx128m",
                        "-XX:+ExitOnOutOfMemoryError",
                        "-Dslf4j.internal.verbosity=ERROR",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Contender.class.getName(),
                        name())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    public static void main(String[] args) throws Exception {
        Server jetty = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        ServletContextHandler context = new ServletContextHandler();
        context.addServlet(valueOf(args[0]) == WEBMCP ? generated() : new HandWrittenServlet(), "/tools");
        jetty.setHandler(context);
        jetty.start();
        System.out.println(jetty.getURI().getPort());
        System.in.readAllBytes();
        jetty.stop();
    }

    private static HttpServlet generated() {
        return new ToolServlet(Orders.TOOLSET.with(Orders.PRICE, (order, context) -> {
            int items = order.lines().stream().mapToInt(Line::quantity).sum();
            return Outcome.success(new PriceResult(order.reference(), items));
        }));
    }
}

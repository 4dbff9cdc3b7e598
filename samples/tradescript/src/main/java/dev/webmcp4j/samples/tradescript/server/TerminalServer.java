package dev.webmcp4j.samples.tradescript.server;

import java.net.InetSocketAddress;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.resource.ResourceFactory;

/** Serves the terminal's files from the class path, on loopback. */
public final class TerminalServer {
    private static final String POLICY =
            "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

    private TerminalServer() {}

    /** Takes the port as its one argument, and runs until it is stopped. */
    public static void main(String[] args) throws Exception {
        Server server = start(Integer.parseInt(args[0]));
        System.out.println("TradeScript is at " + server.getURI());
        server.join();
    }

    /** Port 0 picks a free one. */
    public static Server start(int port) throws Exception {
        var server = new Server(InetSocketAddress.createUnresolved("127.0.0.1", port));
        var files = new ResourceHandler() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) throws Exception {
                response.getHeaders().put("Content-Security-Policy", POLICY);
                return super.handle(request, response, callback);
            }
        };
        files.setBaseResource(ResourceFactory.of(server).newClassLoaderResource("static/"));
        files.setDirAllowed(false);
        files.setCacheControl("no-cache");
        server.setHandler(files);
        server.start();
        return server;
    }
}

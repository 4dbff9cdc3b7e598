package dev.webmcp4j.samples.zeroslop.server;

import dev.webmcp4j.samples.zeroslop.live.Allowance;
import dev.webmcp4j.samples.zeroslop.live.Limits;
import dev.webmcp4j.samples.zeroslop.live.Provider;
import dev.webmcp4j.samples.zeroslop.live.ProviderClient;
import java.time.InstantSource;
import java.util.List;

/** Serves the site until it is stopped. The one argument is the port. */
public final class Main {
    private static final int DEFAULT_PORT = 4400;

    private Main() {}

    public static void main(String[] args) throws Exception {
        int port = args.length > 0 ? Integer.parseInt(args[0]) : DEFAULT_PORT;
        List<Provider> providers = Provider.from(System.getenv());
        Limits limits = new Limits(InstantSource.system(), Allowance.PER_CLIENT, Allowance.SHARED);
        try (Site site = Site.start(port, providers, ProviderClient.TIMEOUT, limits)) {
            System.out.println("Zero Slop is at " + site.url("/") + ", with the model providers " + providers);
            site.join();
        }
    }
}

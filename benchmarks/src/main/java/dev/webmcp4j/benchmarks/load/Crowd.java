package dev.webmcp4j.benchmarks.load;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;

/** A contender's server and its clients, who keep their threads and connections between rounds. */
final class Crowd implements AutoCloseable {
    private static final int CLIENTS = 64;
    private static final int CALLS = 10_000;

    /** Made in advance, since the clients' work counts in both contenders' time and would hide a difference. */
    private static final List<byte[]> REQUESTS = IntStream.range(0, CALLS)
            .mapToObj(number -> new Exchange(number).request())
            .toList();

    private final Contender contender;
    private final Process server;
    private final ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
    private final List<Callable<Boolean>> clients = new ArrayList<>();
    private final AtomicInteger next = new AtomicInteger();

    Crowd(Contender contender) throws IOException {
        this.contender = contender;
        this.server = contender.start();
        int port = Integer.parseInt(server.inputReader().readLine());
        for (int i = 0; i < CLIENTS; i++) {
            Connection connection = new Connection(port);
            clients.add(() -> call(connection));
        }
    }

    /** Gives the nanoseconds for a call, and throws unless every answer is right. */
    double round() throws InterruptedException, ExecutionException {
        next.set(0);
        long start = System.nanoTime();
        for (Future<Boolean> client : threads.invokeAll(clients)) {
            client.get();
        }
        return (double) (System.nanoTime() - start) / CALLS;
    }

    private boolean call(Connection connection) throws IOException {
        for (int number = next.getAndIncrement(); number < CALLS; number = next.getAndIncrement()) {
            String answer = connection.send(REQUESTS.get(number));
            if (!new Exchange(number).isAnsweredBy(contender, answer)) {
                throw new IllegalStateException(contender + " answered call " + number + " with " + answer);
            }
        }
        return true;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.destroy();
    }
}

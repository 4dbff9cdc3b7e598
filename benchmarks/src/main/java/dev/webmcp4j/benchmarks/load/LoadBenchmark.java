package dev.webmcp4j.benchmarks.load;

import java.io.IOException;
import java.util.Arrays;
import java.util.Collections;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;

/** Gives both servlets the same calls in alternate rounds, checks every answer, and prints their throughput. */
public final class LoadBenchmark {
    private static final int CLIENTS = 64;
    private static final int CALLS = 100_000;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 5;

    private LoadBenchmark() {}

    public static void main(String[] args) throws IOException, InterruptedException, ExecutionException {
        Process ours = Contender.WEBMCP.start();
        Process theirs = Contender.BY_HAND.start();
        try {
            compare(portOf(ours), portOf(theirs));
        } finally {
            ours.destroy();
            theirs.destroy();
        }
    }

    private static int portOf(Process server) throws IOException {
        return Integer.parseInt(server.inputReader().readLine());
    }

    private static void compare(int ourPort, int theirPort) throws InterruptedException, ExecutionException {
        print("%d clients, %,d calls a round, -Xmx128m. Calls a second:", CLIENTS, CALLS);
        print("%-8s %10s %10s %7s", "round", "WebMCP4J", "by hand", "ratio");
        double[] ratios = new double[ROUNDS];
        for (int round = -WARM_UP_ROUNDS; round < ROUNDS; round++) {
            double ours = callsASecond(Contender.WEBMCP, ourPort);
            double theirs = callsASecond(Contender.BY_HAND, theirPort);
            print("%-8s %,10.0f %,10.0f %6.0f%%", round < 0 ? "warm-up" : round + 1, ours, theirs, 100 * ours / theirs);
            if (round >= 0) {
                ratios[round] = ours / theirs;
            }
        }
        Arrays.sort(ratios);
        print("Every answer was right. Median ratio: %.0f%%", 100 * ratios[ROUNDS / 2]);
    }

    private static double callsASecond(Contender contender, int port) throws InterruptedException, ExecutionException {
        AtomicInteger numbers = new AtomicInteger();
        Callable<Boolean> client = () -> call(contender, port, numbers);
        ExecutorService threads = Executors.newFixedThreadPool(CLIENTS);
        long start = System.nanoTime();
        try {
            for (Future<Boolean> finished : threads.invokeAll(Collections.nCopies(CLIENTS, client))) {
                finished.get();
            }
            return CALLS * 1e9 / (double) (System.nanoTime() - start);
        } finally {
            threads.shutdown();
        }
    }

    private static boolean call(Contender contender, int port, AtomicInteger numbers) throws IOException {
        try (Connection connection = new Connection(port)) {
            for (int number = numbers.getAndIncrement(); number < CALLS; number = numbers.getAndIncrement()) {
                Exchange exchange = new Exchange(number);
                String answer = connection.send(exchange.request());
                if (!exchange.isAnsweredBy(contender, answer)) {
                    throw new IllegalStateException(contender + " answered call " + number + " with " + answer);
                }
            }
            return true;
        }
    }

    @SuppressWarnings("AnnotateFormatMethod")
    private static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}

package dev.webmcp4j.benchmarks.load;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.util.List;
import tools.jackson.databind.ObjectReader;
import tools.jackson.databind.ObjectWriter;
import tools.jackson.databind.json.JsonMapper;

/** The peer: Jackson to records and back, with no validation and no limits. */
final class HandWrittenServlet extends HttpServlet {
    private static final long serialVersionUID = 1L;
    private static final ObjectReader CALLS = JsonMapper.shared().readerFor(Call.class);
    private static final ObjectWriter ANSWERS = JsonMapper.shared().writerFor(Answer.class);

    record Call(String tool, Order input) {}

    record Order(int reference, String note, String shipping, List<Line> lines) {}

    record Line(String sku, int quantity) {}

    record Answer(boolean ok, Total result) {}

    record Total(long reference, long items) {}

    @Override
    protected void doPost(HttpServletRequest request, HttpServletResponse response) throws IOException {
        Order order = CALLS.<Call>readValue(request.getInputStream()).input();
        int items = order.lines().stream().mapToInt(Line::quantity).sum();
        byte[] body = ANSWERS.writeValueAsBytes(new Answer(true, new Total(order.reference(), items)));
        response.setContentType("application/json");
        response.setContentLength(body.length);
        response.getOutputStream().write(body);
    }
}

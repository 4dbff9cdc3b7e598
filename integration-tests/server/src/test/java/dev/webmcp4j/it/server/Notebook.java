package dev.webmcp4j.it.server;

import dev.webmcp4j.it.notes.AddError;
import dev.webmcp4j.it.notes.AddResult;
import dev.webmcp4j.it.notes.Full;
import dev.webmcp4j.it.notes.Heading;
import dev.webmcp4j.it.notes.Note;
import dev.webmcp4j.it.notes.Notes;
import dev.webmcp4j.it.notes.NotesBound;
import dev.webmcp4j.json.Json;
import dev.webmcp4j.json.JsonArray;
import dev.webmcp4j.runtime.Confirmation;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.ToolContext;
import dev.webmcp4j.runtime.Toolset;
import dev.webmcp4j.server.mcp.McpStdio;
import java.io.IOException;
import java.util.List;

/** The handlers of notes.yaml, and a program that serves them over stdio. */
final class Notebook {
    static final String SECRET = "password=hunter2";

    static final Toolset TOOLS = Notes.TOOLSET
            .with(Notes.ADD, Notebook::add)
            .with(Notes.FIND, (input, context) -> Outcome.success(Json.of((double) input.limit())))
            .with(Notes.OUTLINE, (input, context) -> Outcome.success(outline()))
            .with(Notes.CLEAR, (input, context) -> Outcome.success(Json.of("cleared")))
            .with(Notes.SHARE, (input, context) -> Outcome.success(share(input.commitFirst(), context)))
            .with(Notes.SCROLL, (input, context) -> Outcome.success(Json.of("scrolled")));

    private Notebook() {}

    public static void main(String[] args) throws IOException {
        McpStdio.serve(TOOLS, bound("ann"));
    }

    static Json bound(String user) {
        return NotesBound.CODEC.encode(new NotesBound(user));
    }

    private static Outcome<AddResult, AddError> add(Note note, ToolContext context) {
        if (note.text().equals("late")) {
            context.commit();
        } else if (note.text().equals("chatty")) {
            System.out.println("A stray line, which must not reach a client on stdio.");
        }
        return switch (note.text()) {
            case "crash", "late" -> throw new IllegalStateException(SECRET);
            case "full" -> Outcome.failure(new Full("The notebook is full.", 100));
            case "leak" -> Outcome.success(new AddResult(SECRET.repeat(2), note));
            default -> Outcome.success(new AddResult(Notes.bound(context).user(), note));
        };
    }

    private static List<Heading> outline() {
        return List.of(new Heading("a", List.of(new Heading("b", List.of()))));
    }

    private static Json share(boolean commitFirst, ToolContext context) {
        if (commitFirst) {
            context.commit();
        }
        return JsonArray.of(
                Json.of(context.confirm(new Confirmation("Share", "With Bo?"))),
                Json.of(context.confirm(new Confirmation("Share", "With Bo?"))),
                Json.of(context.confirm(new Confirmation("Share", "With Cy?", "Every note"))));
    }
}

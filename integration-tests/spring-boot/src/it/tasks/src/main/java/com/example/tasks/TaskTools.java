package com.example.tasks;

import com.example.tasks.tools.AddInput;
import com.example.tasks.tools.AddResult;
import com.example.tasks.tools.Tasks;
import com.example.tasks.tools.TasksServerHandlers;
import dev.webmcp4j.runtime.NoError;
import dev.webmcp4j.runtime.Outcome;
import dev.webmcp4j.runtime.ToolContext;
import org.springframework.stereotype.Component;

@Component
class TaskTools implements TasksServerHandlers {
    private final TaskLists lists;

    TaskTools(TaskLists lists) {
        this.lists = lists;
    }

    @Override
    public Outcome<AddResult, NoError> add(AddInput input, ToolContext context) {
        String user = Tasks.bound(context).user();
        context.commit();
        lists.add(user, input.title());
        return Outcome.success(new AddResult(lists.of(user)));
    }
}

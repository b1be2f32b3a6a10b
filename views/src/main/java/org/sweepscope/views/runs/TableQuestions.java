package org.sweepscope.views.runs;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.tables.SavedMappings;
import org.sweepscope.model.results.tables.TableMapping;
import org.sweepscope.model.results.tables.UnknownTable;
import org.sweepscope.views.shared.Context;
import org.sweepscope.views.shared.MappingForm;

/** Asks what the columns of unknown tables mean, and saves the answers. */
final class TableQuestions {
    private final Context context;
    private final SavedMappings saved;

    TableQuestions(Context context) {
        this.context = context;
        saved = new SavedMappings(context.settings().home().mappings());
    }

    /** {@code then} gets a mapping for each table, unless the user cancels. */
    void ask(List<UnknownTable> tables, Consumer<List<TableMapping>> then) {
        context.tasks()
                .run("Import", progress -> tables.stream().map(this::form).toList(), forms -> {
                    Map<UnknownTable, TableMapping> answers = new LinkedHashMap<>();
                    for (MappingForm form : forms) {
                        Optional<TableMapping> answer = context.dialogs().askMapping(form);
                        if (answer.isEmpty()) {
                            context.tasks().tell("Import was cancelled.");
                            return;
                        }
                        answers.put(form.table(), answer.get());
                    }
                    context.tasks()
                            .run(
                                    "Saving the mapping",
                                    progress -> save(answers),
                                    done -> {},
                                    () -> then.accept(List.copyOf(answers.values())));
                });
    }

    private MappingForm form(UnknownTable table) {
        try {
            return saved.recall(table)
                    .map(recalled -> new MappingForm(recalled, true))
                    .orElseGet(() -> new MappingForm(table, false));
        } catch (SweepscopeException e) {
            context.tasks().telling().report(1, String.valueOf(e.getMessage()));
            return new MappingForm(table, false);
        }
    }

    private boolean save(Map<UnknownTable, TableMapping> answers) {
        answers.forEach((table, mapping) -> {
            if (mapping.measures()) {
                saved.save(table, mapping);
            }
        });
        return true;
    }
}

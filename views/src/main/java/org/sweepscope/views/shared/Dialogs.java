package org.sweepscope.views.shared;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.sweepscope.model.results.tables.TableMapping;

/** Every question that the window asks, so that view models need no controls and tests can answer. */
public interface Dialogs {
    /** {@code patterns} are like {@code *.json}. Empty when cancelled. */
    List<Path> chooseFiles(String title, String kind, List<String> patterns);

    Optional<Path> chooseFolder(String title);

    /** The extension of {@code suggestedName} is the file type offered. */
    Optional<Path> chooseTarget(String title, String suggestedName);

    /** {@code action} labels the button that says yes. */
    boolean confirm(String question, String consequence, String action);

    /** Empty when cancelled. */
    Optional<LabelForm.Answer> askLabels(LabelForm form);

    /** Empty when cancelled. A mapping that ignores every column skips the table. */
    default Optional<TableMapping> askMapping(MappingForm form) {
        return Optional.of(form.mapping().getValue());
    }

    void error(String title, String message);

    /** As the other {@code error}, with the failure behind the message. */
    default void error(String title, String message, Throwable failure) {
        error(title, message);
    }
}

package org.sweepscope.views.editor;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Finding;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.edit.Draft;
import org.sweepscope.model.edit.recipe.FollowUp;
import org.sweepscope.model.edit.text.PlainText;
import org.sweepscope.model.edit.text.RecipeNames;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Span;
import org.sweepscope.views.code.Listing;
import org.sweepscope.views.shared.Tasks;
import org.sweepscope.views.workspace.FixAction;
import org.sweepscope.views.workspace.WorkspaceViewModel;
import org.sweepscope.views.workspace.WorkspaceViewModel.State;

/** The file that is open as text, in step with the draft, and its findings. Offsets are those of {@link PlainText#text}. */
final class TextViewModel {
    /** What shows the text. */
    interface Page {
        void load(String text);

        void change(PlainText.Splice splice);

        void reveal(int offset);
    }

    final WorkspaceViewModel workspace;
    final StringProperty file = new SimpleStringProperty("");
    final StringProperty problem = new SimpleStringProperty("");
    final BooleanProperty checked = new SimpleBooleanProperty(true);
    final ObjectProperty<List<String>> files = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Finding>> findings = new SimpleObjectProperty<>(List.of());
    final ObjectProperty<List<Listing.Mark>> marks = new SimpleObjectProperty<>(List.of());
    final VariantPreview preview;

    private final Page page;
    private final Tasks.Lane indexing;
    private final Map<String, TextBuffer> unsent = new HashMap<>();
    private final Map<String, Integer> carets = new HashMap<>();
    private @Nullable TextBuffer buffer;
    private @Nullable RecipeNames names;
    private @Nullable Workspace indexed;
    private int caret;
    private boolean selecting;
    private boolean shown;
    private String key = "";

    TextViewModel(WorkspaceViewModel workspace, Page page) {
        this.workspace = workspace;
        this.page = page;
        preview = new VariantPreview(workspace);
        indexing = workspace.context().tasks().lane("Reading the recipes' names");
    }

    /** Until this is called, nothing is read or followed. */
    void start() {
        if (shown) {
            return;
        }
        shown = true;
        workspace.state().map(state -> state.editor().folder()).subscribe((old, now) -> {
            close();
            unsent.clear();
            carets.clear();
        });
        // The selection is brought up to date after the state, within the same step.
        workspace.state().subscribe(() -> workspace.whenSettled(this::follow));
        workspace.entry().subscribe(() -> workspace.whenSettled(this::follow));
        workspace.row().subscribe(() -> workspace.whenSettled(this::showVariant));
        follow();
    }

    State state() {
        return Objects.requireNonNull(workspace.state().getValue());
    }

    /** Opens a file where it was left, also under its old name, or else at the selected row or its variant. */
    void open(String path) {
        if (!path.equals(file.get()) && load(path)) {
            Optional<String> oldName = state().editor().draft().change(path).map(Draft.Change::movedFrom);
            reveal(Optional.ofNullable(carets.get(path))
                    .or(() -> oldName.map(carets::get))
                    .or(() -> selectedIn(path).flatMap(this::offset))
                    .orElse(0));
        }
    }

    /** Opens the file at the place. */
    void open(Span place) {
        if (place.file().equals(file.get()) || load(place.file())) {
            reveal(text().map(text -> text.inText(place.start())).orElse(0));
        }
    }

    /** Opens the master at the selected row. */
    void openSelected() {
        Optional.ofNullable(workspace.entry().getValue())
                .flatMap(entry -> selectedIn(entry.file()))
                .ifPresent(this::open);
    }

    private Optional<Span> selectedIn(String path) {
        Entry entry = workspace.entry().getValue();
        Row row = workspace.row().getValue();
        if (entry != null && entry.file().equals(path)) {
            return Optional.of(
                    row == null || row.index() == 0
                            ? entry.keySpan()
                            : row.node().written());
        }
        return Stream.ofNullable(row)
                .flatMap(selected -> state().workspace().recipe(selected).variants().stream())
                .filter(recipe -> recipe.file().equals(path))
                .map(recipe -> recipe.origin())
                .findFirst();
    }

    private boolean load(String path) {
        send();
        TextBuffer next = unsent.remove(path);
        try {
            if (!state().workspace().tree().isFile(path) && next == null) {
                throw new SweepscopeException(path + " is not a file of this workspace.");
            }
            next = next != null
                    ? next
                    : new TextBuffer(
                            workspace,
                            state().editor().folder(),
                            state().editor().source(path));
        } catch (SweepscopeException e) {
            problem.set(String.valueOf(e.getMessage()));
            return false;
        }
        close();
        buffer = next;
        page.load(next.text().text());
        file.set(path);
        refresh();
        return true;
    }

    private void close() {
        if (buffer != null) {
            carets.put(buffer.file(), caret);
            if (!buffer.inStep()) {
                unsent.put(buffer.file(), buffer);
            }
        }
        buffer = null;
        caret = 0;
        problem.set("");
        marks.set(List.of());
        findings.set(List.of());
        file.set("");
        page.load("");
    }

    private void reveal(int offset) {
        caret = Math.min(offset, text().map(text -> text.text().length()).orElse(0));
        page.reveal(caret);
        showVariant();
    }

    private Optional<PlainText> text() {
        return Optional.ofNullable(buffer).map(TextBuffer::text);
    }

    private Optional<Integer> offset(Span place) {
        return text().filter(text -> text.holds(place)).map(text -> text.inText(place.start()));
    }

    int line() {
        return text().map(text -> text.source().line(text.inSource(caret))).orElse(1);
    }

    void typed(PlainText.Splice splice) {
        if (buffer != null) {
            buffer.type(splice);
            checked.set(false);
            marks.set(marks.get().stream()
                    .map(mark -> new Listing.Mark(splice.move(mark.start()), splice.move(mark.end()), mark.severity()))
                    .toList());
        }
    }

    /** Puts what was typed into the draft. */
    void send() {
        TextBuffer typedIn = buffer;
        if (typedIn != null) {
            Consumer<String> refused = why -> problem.set("This text is not in the draft. " + why);
            typedIn.send(() -> landed(typedIn), refused);
        }
    }

    private void landed(TextBuffer typedIn) {
        problem.set("");
        // Typing in an entry's key takes the selection elsewhere, and the caret must not go with it.
        key = workspace.entry().map(Entry::key).orElse("").getValue();
        workspace.whenSettled(() -> {
            follow();
            if (typedIn.equals(buffer)) {
                selectAtCaret();
            }
        });
    }

    void caretAt(int offset) {
        caret = offset;
    }

    /** In a master, selects the row or entry that the caret is in, so that the forms and the variant show the same. */
    void selectAtCaret() {
        PlainText text = text().orElse(null);
        if (text != null && workspace.settled()) {
            int at = text.inSource(caret);
            selecting = true;
            state().workspace().entries().stream()
                    .filter(entry ->
                            text.holds(entry.keySpan()) && entry.keySpan().start() <= at)
                    .reduce((earlier, later) -> later)
                    .ifPresent(entry -> select(entry, text.source().lineEnd(at)));
            selecting = false;
            showVariant();
        }
    }

    private void select(Entry entry, int lineEnd) {
        Optional<Row> row = entry.rows().stream()
                .filter(candidate -> candidate.node().written().start() <= lineEnd)
                .reduce((earlier, later) -> later);
        if (row.isPresent()) {
            workspace.select(row.get());
        } else if (!entry.equals(workspace.entry().getValue())) {
            workspace.select(entry);
        }
    }

    private void follow() {
        if (workspace.state().getValue() == null) {
            file.set("");
            files.set(List.of());
            return;
        }
        String path = file.get();
        String selected = workspace.entry().map(Entry::key).orElse("").getValue();
        boolean otherEntry = !selected.equals(key) && !selecting;
        key = selected;
        if (buffer != null && buffer.inStep() && state().workspace().file(path).isEmpty()) {
            close();
            state().editor().draft().movedTo(path).ifPresent(this::open);
        }
        refresh();
        if (buffer == null || (otherEntry && buffer.inStep())) {
            openSelected();
        }
    }

    private void refresh() {
        TextBuffer open = buffer;
        listFiles();
        if (open == null) {
            return;
        }
        state().workspace()
                .file(open.file())
                .flatMap(drafted -> open.follow(drafted.source()))
                .ifPresent(page::change);
        checked.set(open.inStep());
        if (open.inStep()) {
            showFindings(open.text());
            index();
        }
    }

    private void listFiles() {
        Workspace open = state().workspace();
        Draft draft = state().editor().draft();
        Stream<String> ofEntry = Stream.ofNullable(workspace.entry().getValue())
                .flatMap(entry -> Stream.concat(
                        Stream.of(entry.file()),
                        open.recipesNamedBy(entry).stream().sorted()));
        files.set(Stream.of(ofEntry, draft.files().stream().filter(Layout::isYaml), Stream.of(file.get()))
                .flatMap(part -> part)
                .distinct()
                .filter(path -> !path.isEmpty() && open.tree().isFile(path))
                .toList());
    }

    /** All are marked. Of a master's, the list has those of the selected entry and of the file as a whole. */
    private void showFindings(PlainText text) {
        List<Finding> here = state().report().findings().stream()
                .filter(finding -> finding.locations().stream().anyMatch(text::holds))
                .toList();
        marks.set(here.stream()
                .flatMap(finding -> finding.locations().stream()
                        .filter(text::holds)
                        .map(place -> new Listing.Mark(
                                text.inText(place.start()),
                                text.inText(Math.min(place.end(), text.source().lineEnd(place.start()))),
                                finding.severity())))
                .toList());
        Set<List<?>> said = new HashSet<>();
        findings.set(here.stream()
                .filter(finding -> lists(finding, file.get()))
                // Rows that share a line and its remedy would each say the same.
                .filter(finding -> said.add(
                        Arrays.asList(finding.message(), place(finding).start(), finding.fix(), followUp(finding))))
                // The list is short, and what was just typed must show in it.
                .sorted(Comparator.comparing((Finding finding) -> linesAway(finding) > 0)
                        .thenComparing(Finding::severity)
                        .thenComparing(this::linesAway))
                .toList());
    }

    private int linesAway(Finding finding) {
        return Math.abs(place(finding).line() - line());
    }

    boolean lists(Finding finding, String path) {
        return finding.locations().stream().anyMatch(place -> place.file().equals(path))
                && (isRecipe(path) || finding.configKey() == null || key.equals(finding.configKey()));
    }

    /** What makes the finding's row and its recipe agree. The finding's own fix might take the last edit back. */
    Optional<FollowUp> followUp(Finding finding) {
        return state().status().followUps().stream()
                .filter(offer -> offer.row().equals(finding.row()))
                .filter(offer -> finding.locations().stream().anyMatch(place -> isRecipe(place.file())))
                .findFirst();
    }

    void fix(Finding finding) {
        followUp(finding)
                .ifPresentOrElse(
                        offer -> workspace.followUp(offer.row(), problem::set),
                        () -> FixAction.apply(workspace, finding, () -> {}));
    }

    /** Where a listed finding is in the open file. */
    Span place(Finding finding) {
        return finding.locations().stream()
                .filter(place -> place.file().equals(file.get()))
                .findFirst()
                .orElse(finding.place());
    }

    boolean isRecipe(String path) {
        Layout layout = state().workspace().layout();
        return Stream.of(true, false).anyMatch(multinode -> path.startsWith(layout.recipes(multinode) + "/"));
    }

    private void showVariant() {
        ParsedFile recipe =
                isRecipe(file.get()) ? state().workspace().file(file.get()).orElse(null) : null;
        if (buffer != null && buffer.inStep()) {
            preview.show(recipe, buffer.text().inSource(caret));
        }
    }

    /** From the saved files, so that a name that is half typed is not offered back. */
    private void index() {
        Workspace saved = state().editor().original();
        if (isRecipe(file.get()) && !saved.equals(indexed)) {
            indexed = saved;
            indexing.run(() -> new RecipeNames(saved), read -> names = read);
        }
    }

    RecipeNames.Offer complete(int at) {
        return names == null || buffer == null || !isRecipe(file.get())
                ? RecipeNames.Offer.NONE
                : names.complete(buffer.text().text(), at, preview.engine());
    }
}

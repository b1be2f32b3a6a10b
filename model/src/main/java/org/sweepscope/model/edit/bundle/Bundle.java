package org.sweepscope.model.edit.bundle;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.sweepscope.model.bind.Binder;
import org.sweepscope.model.bind.Binding;
import org.sweepscope.model.bind.JobScope;
import org.sweepscope.model.bind.Preflight;
import org.sweepscope.model.bind.Site;
import org.sweepscope.model.core.Glob;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.edit.Editor;
import org.sweepscope.model.matrix.Generated;
import org.sweepscope.model.matrix.Generator;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Workspace;

/**
 * Entries, their throughput jobs, and what each job runs.
 *
 * @param bindings one for each job of the matrix, in its order
 * @param preflight whether the recipes have what the checkout's benchmark client requires
 */
public record Bundle(List<Entry> entries, Generated matrix, List<Binding> bindings, Preflight preflight) {
    private static final int MAX_KEY_LENGTH = 120;

    public Bundle(List<Entry> entries, Generated matrix, List<Binding> bindings) {
        this(entries, matrix, bindings, Preflight.NONE);
    }

    /**
     * Exports the editor's entries, draft included.
     *
     * @throws SweepscopeException when a key is unknown, or a file of the user's is in the way; nothing is written then
     */
    public static Bundle export(Editor editor, List<String> keys, Site site, Path folder) {
        editor.requireValidSyntax("exported");
        Bundle bundle = of(editor.workspace(), keys, List.of(), site);
        new BundleFolder(folder).write(bundle);
        return bundle;
    }

    /**
     * Binds every job, and writes nothing.
     *
     * @param keys keys or shell patterns
     * @param concurrencies only jobs with these are kept; empty for all
     */
    public static Bundle of(Workspace workspace, List<String> keys, List<Integer> concurrencies, Site site) {
        return of(workspace, keys, Generator.generate(workspace, MatrixRequest.at(keys, concurrencies)), site);
    }

    /** Binds the jobs of a matrix that was generated for those keys. */
    public static Bundle of(Workspace workspace, List<String> keys, Generated matrix, Site site) {
        List<Entry> entries = keys.stream()
                .map(Glob::shell)
                .flatMap(glob -> workspace.entries().stream().map(Entry::key).filter(glob::matches))
                .distinct()
                .map(workspace::requireEntry)
                .toList();
        Binder binder = new Binder(workspace, site);
        Set<String> taken = new HashSet<>();
        List<Binding> bindings = new ArrayList<>();
        matrix.jobs().forEach(job -> bindings.add(binder.bind(job, name(job, taken))));
        return new Bundle(entries, matrix, List.copyOf(bindings), binder.preflight(bindings));
    }

    /** Upstream's exp-name is not unique, and does not say which entry a job is from. */
    private static String name(Job job, Set<String> taken) {
        String key = job.row().entry().key().replaceAll("[^\\w.-]|^[.-]", "_");
        String stem = key.substring(0, Math.min(key.length(), MAX_KEY_LENGTH)) + "-row"
                + (job.row().index() + 1)
                + (job.concurrencies().size() == 1 ? "-c" + job.concurrencies().get(0) : "");
        String name = stem;
        for (int repeat = 2; !taken.add(name.toLowerCase(Locale.ROOT)); repeat++) {
            name = stem + "-" + repeat;
        }
        return name;
    }

    public List<Binding.Bound> recipes() {
        return only(Binding.Bound.class).toList();
    }

    /** Whether a recipe is known not to start, by its own gaps or by the preflight. */
    public boolean blocked(Binding.Bound bound) {
        return !bound.runnable() || !preflight.blocking(bound.job()).isEmpty();
    }

    /** "1 entry, 5 jobs and 3 recipes". */
    public String summary() {
        return Words.count(entries.size(), "entry", "entries") + ", " + Words.count(bindings.size(), "job") + " and "
                + Words.count(recipes().size(), "recipe");
    }

    /** Why jobs are missing, have no recipe though they should, or have one that must not run as it is. */
    public List<String> errors() {
        Map<String, List<Binding>> byText = new LinkedHashMap<>();
        only(Binding.Failed.class).forEach(failed -> add(byText, failed.reason(), failed));
        addGaps(byText, true);
        return Stream.concat(matrix.errors().stream(), sentences(byText)).toList();
    }

    /** The rows with no local recipe, and what could not be supplied to the others. Each thing is said once. */
    public List<String> notes() {
        Map<String, List<Binding>> byText = new LinkedHashMap<>();
        only(Binding.Elsewhere.class)
                .forEach(job -> add(
                        byText,
                        "No local srt-slurm recipe, as " + job.reason()
                                + ". Such a row can be submitted only through GitHub.",
                        job));
        addGaps(byText, false);
        return Stream.concat(matrix.notes().stream(), sentences(byText)).toList();
    }

    private void addGaps(Map<String, List<Binding>> byText, boolean fatal) {
        recipes()
                .forEach(bound -> bound.gaps().stream()
                        .filter(gap -> gap.fatal() == fatal)
                        .forEach(gap -> add(byText, gap.text(), bound)));
    }

    private static void add(Map<String, List<Binding>> byText, String text, Binding binding) {
        byText.computeIfAbsent(text, first -> new ArrayList<>()).add(binding);
    }

    private Stream<String> sentences(Map<String, List<Binding>> byText) {
        return byText.entrySet().stream()
                .map(item -> item.getKey()
                        + (item.getValue().size() == bindings.size()
                                ? ""
                                : JobScope.sentence(item.getValue().stream()
                                        .map(Binding::job)
                                        .toList())));
    }

    private <T extends Binding> Stream<T> only(Class<T> kind) {
        return bindings.stream().filter(kind::isInstance).map(kind::cast);
    }
}

package org.sweepscope.model.runner.github;

import java.net.URI;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.Request;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.matrix.MatrixRequest;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.runner.PullRequestText;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.Scenario;
import org.sweepscope.model.workspace.Workspace;
import org.sweepscope.model.yaml.Source;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Starts {@code e2e-tests.yml}, with the inputs that the checkout's own copy of it declares. */
final class Dispatch implements Start {
    private static final String COMMAND = "generate-cli-command";
    private static final String NAME = "test-name";
    private static final String REF = "ref";

    /** The workflow pastes its inputs into shell scripts, where quotes would protect nothing. */
    private static final Pattern HARMLESS = Pattern.compile("\\w[\\w.:/-]*|\\.\\w[\\w./-]*");

    private static final String TRIM = "trim-conc";
    private static final String ALL_EVALS = "all-evals";
    private static final String EVALS_ONLY = "evals-only";
    private static final String NARROWING = "Leave the skipped jobs out of this run";

    private final Remarks remarks = new Remarks();
    private final DispatchScope scope;
    private final List<Job> jobs;
    private final Request request;

    Dispatch(Order order, GitHubOptions options, Destination destination, Optional<Workflow> workflow) {
        scope = scope(order);
        List<String> evalFlags = Stream.of(EVALS_ONLY, ALL_EVALS)
                .filter(name -> isOn(name, options, workflow))
                .toList();
        Map<String, String> inputs = new LinkedHashMap<>();
        inputs.put(COMMAND, command(options.evals(), evalFlags));
        inputs.put(NAME, "sweepscope-" + order.id());
        inputs.put(REF, destination.branch());
        options.inputs().forEach((name, value) -> {
            if (inputs.putIfAbsent(name, harmless("value of the input " + name, value)) != null) {
                throw new SweepscopeException("The input " + name + " is set by Sweepscope.");
            }
        });
        workflow.ifPresentOrElse(
                file -> fit(inputs, options.inputs().keySet(), file),
                () -> remarks.obstacle("The checkout has no " + Workflow.FOLDER + GitHubOptions.Via.DISPATCH.workflow
                        + " to dispatch."));
        if (destination.fork()) {
            remarks.obstacle("The remote " + destination.remote() + " is " + destination.pushedTo() + ", so "
                    + destination.repository()
                    + " would not have the branch. Choose another remote or repository.");
        }
        if (!options.text().equals(new PullRequestText("", ""))) {
            remarks.note("A dispatch opens no pull request, so the title and the body are not sent.");
        }
        jobs = count(order, options.evals(), evalFlags, trims(options, workflow));
        boolean video = order.entries().stream()
                .flatMap(entry -> entry.rows().stream())
                .anyMatch(row -> row.scenario() == Scenario.VIDEO);
        if (jobs.isEmpty()) {
            remarks.nothingToRun(
                    video ? "Video rows are sent by a pull request: describe the change to open one." : "");
        }
        // The branch's own workflow runs, since that is the one whose inputs were read.
        request = Actions.dispatching(
                destination.repository(), GitHubOptions.Via.DISPATCH.workflow, destination.branch(), inputs);
    }

    private DispatchScope scope(Order order) {
        try {
            DispatchScope exact = DispatchScope.of(order);
            if (!exact.masters().isEmpty()) {
                remarks.note("The generator cannot be asked for just these jobs, so the branch's last commit takes"
                        + " the others out of the master. Your files stay as they are. Do not merge that commit.");
            }
            return exact;
        } catch (SweepscopeException e) {
            remarks.obstacle("The skipped jobs cannot be taken out of the master, so they would run too. "
                    + e.getMessage() + " Skip the same concurrencies in every row, or edit the rows yourself.");
            return DispatchScope.whole(order);
        }
    }

    /** Whether a boolean input is true, as given or by the workflow's default. */
    private static boolean isOn(String name, GitHubOptions options, Optional<Workflow> workflow) {
        return workflow.map(file -> declared(file).get(name))
                .filter(YamlNode::exists)
                .map(input ->
                        options.inputs().getOrDefault(name, input.get("default").text()))
                .filter("true"::equalsIgnoreCase)
                .isPresent();
    }

    private static YamlNode declared(Workflow workflow) {
        return workflow.on("workflow_dispatch").get("inputs");
    }

    private boolean trims(GitHubOptions options, Optional<Workflow> workflow) {
        if (!isOn(TRIM, options, workflow)) {
            return false;
        }
        boolean passed = workflow.orElseThrow().addsToCommand("--" + TRIM);
        if (!passed) {
            remarks.note("This checkout's workflow ignores the input " + TRIM
                    + " in a sweep of named entries, so every concurrency runs.");
        }
        return passed;
    }

    private List<Job> count(Order order, boolean evals, List<String> evalFlags, boolean trim) {
        MatrixRequest.Evals mode = evals ? MatrixRequest.Evals.MARKED : MatrixRequest.Evals.NONE;
        if (!evalFlags.isEmpty()) {
            mode = evalFlags.contains(ALL_EVALS) ? MatrixRequest.Evals.ALL : MatrixRequest.Evals.ONLY;
        }
        List<Job> generated = order.jobs().isEmpty() ? List.of() : scope.jobs(mode, trim);
        new MatrixLimit(GitHubOptions.Via.DISPATCH, generated).report(true, remarks);
        if (!evalFlags.isEmpty()) {
            remarks.note("With " + Words.list(evalFlags) + ", the jobs are evals, and no throughput is measured.");
            return generated;
        }
        if (evals) {
            remarks.note("Eval jobs come on top of those counted.");
        }
        return trim ? scope.jobs(MatrixRequest.Evals.NONE, true) : order.jobs();
    }

    /**
     * Newer workflows add the flags of their eval inputs to the command, where the generator refuses them beside {@code
     * --no-evals}, and older ones ignore those inputs. With the flags in the command, both run the same jobs.
     */
    private String command(boolean evals, List<String> evalFlags) {
        Workspace workspace = scope.editor().workspace();
        Layout layout = workspace.layout();
        UnaryOperator<String> path =
                file -> harmless("path", file.substring(layout.project().length()));
        List<String> words = new ArrayList<>(List.of("test-config", "--config-files"));
        scope.keys().stream()
                .map(workspace::requireEntry)
                .map(Entry::file)
                .distinct()
                .map(path)
                .forEach(words::add);
        String runners = path.apply(layout.runners());
        if (!runners.equals("configs/runners.yaml")) {
            words.addAll(List.of("--runner-config", runners));
        }
        words.add("--config-keys");
        scope.keys().forEach(key -> words.add(harmless("key", key)));
        if (!scope.concurrencies().isEmpty()) {
            words.add("--conc");
            scope.concurrencies().forEach(value -> words.add(harmless("concurrency", String.valueOf(value))));
        }
        evalFlags.forEach(name -> words.add("--" + name));
        if (!evals && evalFlags.isEmpty()) {
            words.add("--no-evals");
        }
        return String.join(" ", words);
    }

    private static String harmless(String what, String value) {
        if (!HARMLESS.matcher(value).matches()) {
            throw new SweepscopeException(
                    "The " + what + ", '" + value + "', cannot be sent: the workflow puts it into a shell script."
                            + " It may hold letters, digits and . _ : / - only, and may not start with a hyphen.");
        }
        return value;
    }

    /** GitHub refuses an input that the workflow does not declare. */
    private void fit(Map<String, String> inputs, Set<String> chosen, Workflow workflow) {
        if (workflow.problem().isPresent()) {
            remarks.obstacle(workflow.problem().get());
            return;
        }
        YamlNode declared = declared(workflow);
        int earlier = remarks.obstacles().size();
        if (!declared.get(COMMAND).exists()) {
            remarks.obstacle(
                    workflow.file().path() + " has no input " + COMMAND + ", so it cannot be told what to run.");
        }
        for (String name : chosen) {
            YamlNode input = declared.get(name);
            List<String> choices = input.get("type").text().equals("boolean")
                    ? List.of("true", "false")
                    : input.get("options").texts();
            if (!input.exists()) {
                throw new SweepscopeException(workflow.file().path() + " has no input '" + name + "'. It has "
                        + Words.list(declared.fields().stream()
                                .map(YamlMap.Field::name)
                                .toList()) + ".");
            } else if (!choices.isEmpty() && !choices.contains(inputs.get(name))) {
                throw new SweepscopeException("The input " + name + " is one of " + Words.list(choices) + ", not '"
                        + inputs.get(name) + "'.");
            }
        }
        inputs.keySet().removeIf(name -> !declared.get(name).exists());
        declared.fields().stream()
                .filter(input -> input.value().get("required").isTrue()
                        && !input.value().get("default").isSet()
                        && !inputs.containsKey(input.name()))
                .forEach(input ->
                        remarks.obstacle(workflow.file().path() + " requires the input " + input.name() + "."));
        if (chosen.stream().anyMatch(name -> name.startsWith("changelog-"))) {
            remarks.notChecked(
                    "Inputs",
                    "With a changelog input, " + workflow.name()
                            + " runs the changelog's new entries instead of the jobs that are counted here.");
        } else if (remarks.obstacles().size() == earlier) {
            remarks.found(
                    "Inputs",
                    workflow.name() + " declares " + Words.list(inputs.keySet()) + ", and requires no other.");
        }
    }

    @Override
    public List<Job> jobs() {
        return jobs;
    }

    @Override
    public List<String> requests(URI api) {
        return scope.masters().isEmpty()
                ? List.of(request.describe(api))
                : List.of(
                        "Commit \"" + NARROWING + "\" to "
                                + Words.list(scope.masters().stream()
                                        .map(Source::file)
                                        .toList()) + ", and push it",
                        request.describe(api));
    }

    @Override
    public Remarks remarks() {
        return remarks;
    }

    @Override
    public void send(Launch launch) {
        if (!scope.masters().isEmpty()) {
            launch.amend(new Amendment(NARROWING, scope.masters(), List.of()));
        }
        launch.trigger(request);
    }
}

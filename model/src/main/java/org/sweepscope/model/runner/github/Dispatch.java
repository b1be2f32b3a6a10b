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
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.github.Actions;
import org.sweepscope.model.github.Request;
import org.sweepscope.model.matrix.Job;
import org.sweepscope.model.runner.Order;
import org.sweepscope.model.workspace.Entry;
import org.sweepscope.model.workspace.Layout;
import org.sweepscope.model.workspace.ParsedFile;
import org.sweepscope.model.yaml.YamlMap;
import org.sweepscope.model.yaml.YamlNode;

/** Starts {@code e2e-tests.yml}, with the inputs that the checkout's own copy of it declares. */
final class Dispatch implements Start {
    private static final String COMMAND = "generate-cli-command";
    private static final String NAME = "test-name";
    private static final String REF = "ref";

    /** The workflow pastes its inputs into shell scripts, where quotes would protect nothing. */
    private static final Pattern HARMLESS = Pattern.compile("\\w[\\w.:/-]*|\\.\\w[\\w./-]*");

    private final List<Job> jobs;
    private final Request request;
    private final List<String> notes = new ArrayList<>();
    private final List<String> obstacles = new ArrayList<>();

    Dispatch(Order order, GitHubOptions options, Destination destination, Optional<ParsedFile> workflow) {
        jobs = order.jobs();
        Map<String, String> inputs = new LinkedHashMap<>();
        inputs.put(COMMAND, command(order, options.evals()));
        inputs.put(NAME, "sweepscope-" + order.id());
        inputs.put(REF, destination.branch());
        options.inputs().forEach((name, value) -> {
            if (inputs.putIfAbsent(name, harmless("value of the input " + name, value)) != null) {
                throw new SweepscopeException("The input " + name + " is set by Sweepscope.");
            }
        });
        workflow.ifPresentOrElse(
                file -> fit(inputs, options.inputs().keySet(), file),
                () -> obstacles.add("The checkout has no .github/workflows/" + GitHubOptions.Via.DISPATCH.workflow
                        + " to dispatch."));
        if (destination.fork()) {
            obstacles.add("The remote " + destination.remote() + " is " + destination.pushedTo() + ", so "
                    + destination.repository() + " would not have the branch. Choose another remote or repository.");
        }
        if (options.evals()) {
            notes.add("Eval jobs come on top of those counted.");
        }
        // The branch's own workflow runs, since that is the one whose inputs were read.
        request = Actions.dispatching(
                destination.repository(), GitHubOptions.Via.DISPATCH.workflow, destination.branch(), inputs);
    }

    private static String command(Order order, boolean evals) {
        Layout layout = order.workspace().layout();
        UnaryOperator<String> path =
                file -> harmless("path", file.substring(layout.project().length()));
        List<String> words = new ArrayList<>(List.of("test-config", "--config-files"));
        order.entries().stream().map(Entry::file).distinct().map(path).forEach(words::add);
        String runners = path.apply(layout.runners());
        if (!runners.equals("configs/runners.yaml")) {
            words.addAll(List.of("--runner-config", runners));
        }
        words.add("--config-keys");
        order.keys().forEach(key -> words.add(harmless("key", key)));
        if (!order.concurrencies().isEmpty()) {
            words.add("--conc");
            order.concurrencies().forEach(value -> words.add(harmless("concurrency", String.valueOf(value))));
        }
        if (!evals) {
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
    private void fit(Map<String, String> inputs, Set<String> chosen, ParsedFile workflow) {
        if (workflow.problem().isPresent()) {
            obstacles.add(String.valueOf(workflow.problem().get().getMessage()));
            return;
        }
        // A bare `on` is a boolean to PyYAML's types, which the tree has.
        YamlNode declared =
                workflow.root().get("on").or(workflow.root().get("true")).at("workflow_dispatch", "inputs");
        if (!declared.get(COMMAND).exists()) {
            obstacles.add(workflow.path() + " has no input " + COMMAND + ", so it cannot be told what to run.");
        }
        for (String name : chosen) {
            YamlNode input = declared.get(name);
            List<String> choices = input.get("type").text().equals("boolean")
                    ? List.of("true", "false")
                    : input.get("options").items().stream().map(YamlNode::text).toList();
            if (!input.exists()) {
                throw new SweepscopeException(workflow.path() + " has no input '" + name + "'. It has "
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
                .forEach(input -> obstacles.add(workflow.path() + " requires the input " + input.name() + "."));
    }

    @Override
    public List<Job> jobs() {
        return jobs;
    }

    @Override
    public List<String> requests(URI api) {
        return List.of(request.describe(api));
    }

    @Override
    public List<String> notes() {
        return notes;
    }

    @Override
    public List<String> obstacles() {
        return obstacles;
    }

    @Override
    public void send(Launch launch) {
        launch.trigger(request);
    }
}

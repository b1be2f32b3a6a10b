package org.sweepscope.app.cli;

import java.io.File;
import java.util.List;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.core.Words;
import org.sweepscope.model.results.Names;
import picocli.CommandLine;

/** The commands, in the order of the help. */
final class Commands {
    static final List<String> NAMES = List.of(
            "check",
            "signoff",
            "matrix",
            "ingest",
            "fetch",
            "imports",
            "correct",
            "sql",
            "pareto",
            "rank",
            "compare",
            "history",
            "origins",
            "explain",
            "steps",
            "chart",
            "share",
            "report",
            "plan",
            "edit",
            "export",
            "submit",
            "jobs",
            "completion");

    private Commands() {}

    /** Reading the options of all commands would take longer than a small check does, so a call that names one gets only that. */
    static CommandLine line(RootCommand root, List<String> args) {
        CommandLine line = new CommandLine(root);
        for (String name : needed(args)) {
            line.addSubcommand(name, create(name));
        }
        if (args.contains("-h") || args.contains("--help")) {
            Examples.addTo(line);
        }
        return line;
    }

    static SweepscopeException unknown(String word) {
        return new SweepscopeException("'" + word + "' is neither a command nor a folder. "
                + Words.nearest(Names.lower(word), NAMES, 2)
                        .map(name -> "Did you mean '" + name + "'? ")
                        .orElse("")
                + "See 'sweepscope --help'.");
    }

    private static List<String> needed(List<String> args) {
        if (!args.isEmpty() && NAMES.contains(args.get(0))) {
            return args.get(0).equals("completion") ? NAMES : args.subList(0, 1);
        }
        boolean window = args.isEmpty() || (args.size() == 1 && new File(args.get(0)).isDirectory());
        return window ? List.of() : NAMES;
    }

    private static Object create(String name) {
        return switch (name) {
            case "check" -> new CheckCommand();
            case "signoff" -> new SignoffCommand();
            case "matrix" -> new MatrixCommand();
            case "ingest" -> new IngestCommand();
            case "fetch" -> new FetchCommand();
            case "imports" -> new ImportsCommand();
            case "correct" -> new CorrectCommand();
            case "sql" -> new SqlCommand();
            case "pareto" -> new ParetoCommand();
            case "rank" -> new RankCommand();
            case "compare" -> new CompareCommand();
            case "history" -> new HistoryCommand();
            case "origins" -> new OriginsCommand();
            case "explain" -> new ExplainCommand();
            case "steps" -> new StepsCommand();
            case "chart" -> new ChartCommand();
            case "share" -> new ShareCommand();
            case "report" -> new ReportCommand();
            case "plan" -> new PlanCommand();
            case "edit" -> new EditCommand();
            case "export" -> new ExportCommand();
            case "submit" -> new SubmitCommand();
            case "jobs" -> new JobsCommand();
            case "completion" -> new CompletionCommand();
            default -> throw new IllegalArgumentException(name);
        };
    }
}

package org.sweepscope.app.cli;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sweepscope.model.check.Checker;
import org.sweepscope.model.check.Report;
import org.sweepscope.model.core.SweepscopeException;
import org.sweepscope.model.results.fetch.Endpoints;
import org.sweepscope.model.review.Base;
import org.sweepscope.model.review.Change;
import org.sweepscope.model.review.Reviewed;
import org.sweepscope.model.signoff.CheckStatus;
import org.sweepscope.model.signoff.PullChecks;
import org.sweepscope.model.signoff.Signoff;
import org.sweepscope.model.signoff.SignoffCheck;
import org.sweepscope.model.signoff.SignoffInput;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "signoff",
        description =
                "Takes a change through upstream's numbered checks, with evidence. Posts nothing. Exits 1 if one fails.")
@SuppressWarnings("NullAway.Init")
final class SignoffCommand extends Subcommand {
    enum Format {
        MARKDOWN,
        JSON
    }

    private record Document(String summary, List<String> notes, List<Line> checks) {}

    private record Line(String check, String title, String status, boolean listed, List<String> evidence) {
        static Line of(SignoffCheck check) {
            return new Line(check.number(), check.title(), check.status().id(), check.listed(), check.lines());
        }
    }

    @Parameters(paramLabel = "WORKSPACE", description = "The root of a checkout.")
    private Path folder;

    @Mixin
    private ReviewOptions review = new ReviewOptions();

    @Mixin
    private DatabaseOption database = new DatabaseOption();

    @Option(names = "--run", paramLabel = "ID", description = "The imported run that measured the change.")
    private @Nullable String run;

    @Option(names = "--signer", paramLabel = "LOGIN", description = "Who signs off. Default: the token's user.")
    private @Nullable String signer;

    @Option(names = "--github-url", paramLabel = "URL", description = "The base URL of GitHub's API.")
    private String github = "";

    @Option(names = "--repo", paramLabel = "OWNER/NAME", description = "The repository of the pull request.")
    private String repository = "";

    @Option(names = "--format", paramLabel = "markdown|json", description = "Default: markdown.")
    private Format format = Format.MARKDOWN;

    @Override
    public Integer call() {
        if (!review.hasBase()) {
            throw new SweepscopeException("A sign-off is of a change. Name what it starts from, as in --base main.");
        }
        Reviewed reviewed = review.read(recovered(folder), err());
        Base base = Objects.requireNonNull(reviewed.base());
        Report report = Checker.check(reviewed.workspace(), reviewed.baseline());
        Integer pull = reviewed.pullRequest();
        SignoffInput input = new SignoffInput(report, new Change(base, report), database.existing(home()), pull, run);
        Signoff signoff = Signoff.of(
                input,
                pull == null
                        ? PullChecks.unasked(
                                "This needs GitHub: give the pull request's number with --pr, and a token.")
                        : PullChecks.ask(
                                endpoints(Map.of(Endpoints.Key.GITHUB, github, Endpoints.Key.REPOSITORY, repository)),
                                System.getenv(),
                                pull,
                                base.workspace(),
                                signer,
                                new ProgressLines(err())));
        if (format == Format.JSON) {
            printJson(new Document(
                    signoff.summary(),
                    signoff.notes(),
                    signoff.checks().stream().map(Line::of).toList()));
        } else {
            out().print(signoff.markdown());
        }
        return signoff.count(CheckStatus.FAIL) > 0 ? ExitCode.FAILED : ExitCode.OK;
    }
}

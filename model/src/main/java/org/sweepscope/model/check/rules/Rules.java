package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Rule;

/** The catalogue. A new rule is one class and one line here. */
public final class Rules {
    private Rules() {}

    public static List<Rule> all() {
        return List.of(
                new YamlSyntax(),
                new WaiverFile(),
                new DuplicateYamlKey(),
                new EmbeddedJsonRule(),
                new KvP2pMissing(),
                new RecipeMissing(),
                new RecipeSelector(),
                new OrphanRecipe(),
                new RunnerUnknown(),
                new KeyNameMismatch(),
                new DuplicatePoint(),
                new ImageMismatch(),
                new ImageSpelling(),
                new IdentityImage(),
                SameLabel.model(),
                new IdentityDynamo(),
                new RouterName(),
                new RouterVersion(),
                new EngineMismatch(),
                SameLabel.precision(),
                SameLabel.gpu(),
                new DisaggMode(),
                new WorkerCount(),
                SizeMismatch.tp(),
                SizeMismatch.ep(),
                new DpAttnMismatch(),
                SizeMismatch.pp(),
                SizeMismatch.dcp(),
                SizeMismatch.pcp(),
                new AgenticGpuCount(),
                new RecipeGpuArithmetic(),
                new GpusPerNode(),
                new ConcMismatch(),
                new SeqLenMismatch(),
                new ContextTooShort(),
                new SpecDecodingMismatch(),
                new KvP2pMismatch(),
                new SharedEngineId(),
                new KvOffloadMismatch(),
                new KvOffloadEnv(),
                new KvOffloadVersion(),
                new DramBudgetRule(),
                new GoldenAlMismatch(),
                new GoldenAlMissing(),
                new GoldenCurveMissing(),
                new GoldenAlHardcoded(),
                new SyntheticNotInjected(),
                new EvalRecipeSynthetic(),
                new SyntheticOnFixedSeq(),
                new FilenameTopology(),
                new FilenameDraftLength(),
                new FilenameConc(),
                new FragmentSetsBoundValue(),
                new FabricReference(),
                new SingleNodeVariant(),
                new SetupScriptVersion(),
                new ModelOverrides(),
                new ThirdPartyImage(),
                new SetupScript(),
                new BackendVersionDrift(),

                // A change against its base
                new ChangelogSchema(),
                new ChangelogFormat(),
                new ChangelogUnknownKey(),
                new ChangelogPrLink(),
                new ChangelogHistoryEdited(),
                new ChangelogMissingEntry(),
                new LauncherChanged());
    }
}

package org.sweepscope.model.check.rules;

import java.util.List;
import org.sweepscope.model.check.Rule;
import org.sweepscope.model.check.policy.DeprecatedModel;
import org.sweepscope.model.check.policy.EnginePatch;
import org.sweepscope.model.check.policy.ReducedPrecision;
import org.sweepscope.model.check.policy.StreamInterval;
import org.sweepscope.model.check.policy.ThirdPartyImage;

/** The catalogue. A new rule is one class and one line at the end, so that the others keep their index in SARIF. */
public final class Rules {
    private Rules() {}

    public static List<Rule> all() {
        return List.of(
                SchemaRule.masterSchema(),
                SchemaRule.unknownField(),
                new NodeCountRule(),
                new GpusPerWorker(),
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
                new LauncherChanged(),

                // Since the first release
                new ScriptMissing(),
                new ConcAboveCapacity(),
                new ServedModelName(),
                new DraftWindow(),
                new ChatTemplate(),
                new ThinkingMode(),
                new DeprecatedModel(),
                new StreamInterval(),
                new ReducedPrecision(),
                new EnginePatch(),
                new BaseSyntax(),
                new AppendOnly(),
                new ChangelogStaleText(),
                new RecipeCount());
    }
}

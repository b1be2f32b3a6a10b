package org.sweepscope.model.upstream;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sweepscope.model.Fixture;
import org.sweepscope.model.analysis.Names;
import org.sweepscope.model.engine.Engine;
import org.sweepscope.model.results.ModelKeys;
import org.sweepscope.model.results.fetch.ApiModels;
import org.sweepscope.model.results.labels.PathHints;
import org.sweepscope.model.upstream.UpstreamFacts.KnownModel;
import org.sweepscope.model.workspace.RecipeRole;
import org.sweepscope.model.workspace.Row;
import org.sweepscope.model.workspace.Workspace;

class UpstreamFactsTest {
    @Test
    void noClassOutsideTheEnginesSwitchesOnAnEnginesName() throws IOException {
        assertThat(sourcesThatQuote(UpstreamFacts.engines().stream()
                        .flatMap(engine -> Stream.of(engine.name(), engine.label()))
                        .flatMap(name -> Stream.of(name, "dynamo-" + name))))
                .containsExactly("Engine.java");
    }

    @Test
    void noClassSwitchesOnAModelsKey() throws IOException {
        assertThat(sourcesThatQuote(UpstreamFacts.models().stream().map(KnownModel::key)))
                .isEmpty();
    }

    @Test
    void everyListedEngineHasAClass(@TempDir Path folder) {
        for (UpstreamFacts.KnownEngine known : UpstreamFacts.engines()) {
            Workspace workspace = Fixture.current(known.name()).open(folder.resolve(known.name()));
            Row row = workspace.rows().get(0);
            RecipeRole role =
                    workspace.recipe(row).variants().get(0).generation().orElseThrow();
            assertThat(Engine.of(role, row).forcing(BigDecimal.TEN))
                    .as(known.name())
                    .isNotEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource(textBlock = """
            amd/DeepSeek-R1-0528-MXFP4-Preview, deepseekr1,   dsr1,          DeepSeek-R1
            deepseek-ai/DeepSeek-V4-Pro,        dsv4pro,      dsv4,          DeepSeek-V4-Pro
            deepseek-ai/DeepSeek-V4.1-Flash,    dsv41flash,   dsv41flash,    DeepSeek-V4.1-Flash
            openai/gpt-oss-120b,                gptoss,       gptoss120b,    gpt-oss-120b
            nvidia/Llama-3.3-70B-Instruct-FP8,  llama70b,     llama70b,      Llama-3.3-70B
            moonshotai/Kimi-K2.7-Code,          kimi-k2.7,    kimik2.7-code, Kimi-K2.7-code
            moonshotai/Kimi-K9,                 kimik9,       kimik9,        Kimi-K9
            MiniMaxAI/MiniMax-M2.5,             minimax-m2.5, minimaxm2.5,   MiniMax-M2.5
            zai-org/GLM-5.1-FP8,                glm-5.1,      glm5.1,        GLM-5.1
            Qwen/Qwen3.5-397B-A17B,             qwen3.5,      qwen3.5,       Qwen3.5
            Qwen/Qwen3.8-Flash-Next,            qwen3.8next,  qwen3.8next,   Qwen3.8-Flash-Next
            """)
    void weightsAndPathsGiveTheKeysUnderWhichRowsAreStored(String weights, String word, String key, String title) {
        assertThat(ModelKeys.ofPath(weights)).isEqualTo(key);
        assertThat(PathHints.of("runs/" + word + "_b200/result.json").toString())
                .contains("model=" + key);
        assertThat(Names.model(key)).isEqualTo(title);
    }

    @Test
    void theApiOffersEachNameOnceAndNoFamily() {
        assertThat(ApiModels.names())
                .doesNotHaveDuplicates()
                .contains("GLM-5", "Kimi-K2.5")
                .doesNotContain("");
    }

    /** The files of all modules that have one of the words as a whole string. */
    private static List<String> sourcesThatQuote(Stream<String> words) throws IOException {
        Pattern quoted = Pattern.compile(words.map(Pattern::quote).collect(Collectors.joining("|", "\"(", ")\"")));
        List<String> found = new ArrayList<>();
        for (String module : List.of("model", "views", "app")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    if (quoted.matcher(Files.readString(file)).find()) {
                        found.add(file.getFileName().toString());
                    }
                }
            }
        }
        return found;
    }
}

package org.sweepscope.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.ArchConfiguration;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.sweepscope.app.release.ReleasedApiTest;
import org.sweepscope.model.core.Home;
import org.sweepscope.model.core.Internal;
import org.sweepscope.views.shared.Context;

class ArchitectureTest {
    /** A model package may use only those before it. */
    private static final List<String> MODEL_ORDER = List.of(
            "core",
            "yaml",
            "upstream",
            "workspace",
            "engine",
            "matrix",
            "bind",
            "check",
            "github",
            "results",
            "analysis",
            "link",
            "export",
            "review",
            "edit",
            "runner");

    private static final String MODEL = "org.sweepscope.model.";
    private static JavaClasses classes;

    @BeforeAll
    static void importClasses() {
        ArchConfiguration.get().setResolveMissingDependenciesFromClassPath(false);
        classes = new ClassFileImporter()
                .importUrls(Stream.of(Home.class, Context.class, Main.class)
                        .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                        .toList());
    }

    @Test
    void modelPackagesDependOneWay() {
        for (var type : classes) {
            if (type.getName().startsWith(MODEL)) {
                assertThat(rank(type.getName()))
                        .as("%s is in a listed package", type.getName())
                        .isNotNegative();
                assertThat(type.getDirectDependenciesFromSelf())
                        .as("what %s uses", type.getName())
                        .noneMatch(use -> use.getTargetClass().getName().startsWith(MODEL)
                                && rank(use.getTargetClass().getName()) > rank(type.getName()));
            }
        }
    }

    private static int rank(String className) {
        return MODEL_ORDER.indexOf(className.substring(MODEL.length(), className.indexOf('.', MODEL.length())));
    }

    @Test
    void analysisKnowsResultsOnly() {
        noClasses()
                .that()
                .resideInAPackage("..model.analysis..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("..model.workspace..", "..model.check..", "..model.matrix..")
                .check(classes);
    }

    @Test
    void modelAndCommandsNeedNoJavaFx() {
        noClasses()
                .that()
                .resideInAnyPackage("org.sweepscope.model..", "org.sweepscope.app.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx..")
                .check(classes);
    }

    @Test
    void viewModelsTouchNoControl() {
        noClasses()
                .that()
                .haveSimpleNameEndingWith("ViewModel")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("javafx.scene..")
                .check(classes);
    }

    @Test
    void aPackageIsEitherReleasedOrMarkedInternal() throws IOException {
        Set<String> released = ReleasedApiTest.releasedPackages();
        assertThat(classes)
                .filteredOn(type -> released.contains(type.getPackageName())
                        == type.getPackage().isAnnotatedWith(Internal.class))
                .isEmpty();
    }

    @Test
    void everyPackageIsNullChecked() {
        assertThat(classes)
                .filteredOn(type -> !type.getPackage().isAnnotatedWith(NullMarked.class))
                .isEmpty();
    }
}

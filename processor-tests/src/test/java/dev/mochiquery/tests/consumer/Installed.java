package dev.mochiquery.tests.consumer;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Gives tests a {@link Repository} into which {@code mvn install} has built this checkout, once for all of them. */
final class Installed implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == Repository.class;
    }

    @Override
    public Repository resolveParameter(ParameterContext parameter, ExtensionContext context) {
        // The store closes the repository after the last test.
        return context.getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Repository.class, unused -> install(), Repository.class);
    }

    private static Repository install() {
        try {
            Repository repository = new Repository();
            installPublishedModules(repository, Checkout.copyTo(repository.scratch("checkout")))
                    .succeeds();
            return repository;
        } catch (IOException | InterruptedException e) {
            throw new ParameterResolutionException("Cannot install the checkout", e);
        }
    }

    static Command installPublishedModules(Repository repository, Path checkout) {
        return repository.maven(
                checkout,
                "install",
                "-Dmaven.test.skip",
                "-pl",
                "!processor-tests,!sample-app,!benchmarks,!spark-benchmarks");
    }
}

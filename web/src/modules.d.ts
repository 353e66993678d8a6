// esbuild gives such a file as its text.
declare module "*.lua" {
  const text: string;
  export default text;
}
